name: Recovering BODY
page: 167
days_per_month: 30
