domains:
  widget:
    summary: Widgets.
    mounts: {/widgets: ""}
