name: Abort
page: 141
rule: aborting
definition: To give up your next Phase for a defensive action now.
