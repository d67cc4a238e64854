name: Autofire doubles Persistent
page: 92
kind: reading
ruling: autofire-persistent
rule: autofire
rules: [persistent]
summary: Persistent stands under Reduced Endurance, so Autofire doubles its value too.
