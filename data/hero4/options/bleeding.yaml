name: Bleeding
page: 165
rule: bleeding
summary: Lost BODY costs STUN, and sometimes more BODY, every Turn until the bleeding stops.
