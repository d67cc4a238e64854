name: Latent Talent
page: 46
rule: talents#latent
aliases: [Latent]
base: 1
subject: Which Talent
example: "Latent Talent: Danger Sense"
