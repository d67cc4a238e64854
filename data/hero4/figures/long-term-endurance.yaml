name: Long Term Endurance
page: 168
hours_resting: 5
hours_active: 24
