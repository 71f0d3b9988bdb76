# Inserts only: overriding another row would outlive a user's `disabled: true` on ours.
- insert:
    - id: fieldkit-scout
      name: dsh-fieldkit/scout
    - id: fieldkit-agents-init
      name: dsh-fieldkit/agents-init
    - id: fieldkit-tavily
      name: dsh-fieldkit/tavily
    - id: fieldkit-video
      name: dsh-fieldkit/video
    - id: fieldkit-feature-map
      name: dsh-fieldkit/feature-map
    # DSH loads a browser half only for a row that names the bare package.
    - id: fieldkit-ui
      name: dsh-fieldkit
