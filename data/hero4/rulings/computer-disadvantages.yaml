name: A normal computer's Disadvantages
page: 182
rules: [computers]
kind: no-number
problem: >-
  One passage gives computers Disadvantages, one bars only the psychological kind, and one bars all.
decision: >-
  A normal computer takes none. An AI may take them.
reason: >-
  The full ban stands in the section on normal computers themselves.
