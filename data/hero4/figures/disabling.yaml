name: Disabling
page: 164
share_of_body: 1
arm_loss_dice: 1
