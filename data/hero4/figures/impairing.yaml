name: Impairing
page: 163
share_of_body: 1/2
head_penalty: {least: -1, most: -3}
arm_ocv: -3
arm_skills: -3
arm_stun_dice: 2
leg_movement: 1/2
leg_dcv: -2
