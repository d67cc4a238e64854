name: Fighting blind
page: 137
# Against an opponent whom no sense has found.
unsensed: {dcv_times: 1/2, melee_ocv_times: 1/2, ranged_ocv_times: 0}
# After a PER Roll with a nontargeting sense.
sensed: {dcv: -1, melee_ocv_times: 1/2, ranged_ocv_times: 1/2}
