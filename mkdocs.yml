# `seg12 build` adds the plugin that lays out the pages, so run that rather than `mkdocs`.
site_name: Segment Twelve
plugins: []
markdown_extensions: [attr_list, md_in_html]
exclude_docs: |
  /_*
  /assets/css/
  /manual/screenshot.png
validation:
  # The finished site's links and anchors are checked instead, and any fault fails the build.
  links: {not_found: ignore, unrecognized_links: ignore}
