name: Linked
page: 109
kind: limitation
value: -1/2
subject: The Power that it is Linked to
takes_rest: true
