name: Half of Danger Sense rounds down
page: 48
kind: reading
ruling: half-danger-sense
rule: danger-sense
summary: The dice must show no more than the exact half, so 11- pinpoints a danger on 5-.
