name: Danger Sense
page: 48
located_at: 1/2
