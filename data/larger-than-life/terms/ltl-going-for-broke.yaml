name: Going For Broke
definition: Giving up Power for more effect. Its full rule is in a chapter that we do not have.
rule: ltl-levels-of-effect#going-for-broke
marks: [Going For Broke, Go For Broke]
