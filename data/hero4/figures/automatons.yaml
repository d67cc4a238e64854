name: Automatons
page: 180
defense_times: 3
str_lost: 10
spd_lost: 1
stops_at: 0
