name: Burning
fall: 1
left_after_action: 1/2
out_at: 1
