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
