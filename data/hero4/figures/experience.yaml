name: Experience Points
page: 206
base: 1
long_base: 2
per_further_session: 1
least: 1
usual_night: 2
