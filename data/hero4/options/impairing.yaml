name: Impairing
page: 163
rule: impairing
summary: A heavy wound hampers the part of the body that it hits.
