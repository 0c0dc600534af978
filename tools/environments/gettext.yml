# xgettext, which reads TypeScript from version 0.25.
dependencies:
  - gettext-tools=0.25.1
