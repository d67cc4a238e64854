name: END Reserve
page: 65
end_per_adjusted_point: 2
