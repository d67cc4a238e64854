name: Knockout
page: 160
out_at: 0
