name: Recovery
page: 167
marks: [Recovery, Recoveries]
rule: recovery#taking
definition: A moment's rest that restores REC in both STUN and END. It takes a full Phase, except after Segment 12.
