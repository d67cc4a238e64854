name: Package Deals
page: 128
usual_cost_from: 3
usual_cost_to: 10
usual_maximum: 15
lowered_maximum_returns: 1/2
