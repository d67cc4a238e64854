name: Faster-Than-Light Travel (FTL)
page: 69
aliases: [FTL]
marks: [FTL]
rule: faster-than-light-travel
definition: The Power to cross space at the speed of light or more.
