name: Skill Rolls
page: 17
per_time_step: 1
margin_per_complementary_bonus: 2
least_complementary_bonus: 1
extraordinary_needs: 18
extraordinary_penalty: -10
