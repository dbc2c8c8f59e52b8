# The site's settings, for `rulewright build` and for the mkdocs.yml of a checkout alike.
site_name: Rulewright
docs_dir: static
# So that pages open from disk too.
use_directory_urls: false
exclude_docs: "*.d.ts"
theme:
  name: material
  # No fonts from other hosts.
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features: [navigation.sections, search.highlight]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light}
extra:
  generator: false
extra_css: [assets/site.css, assets/player/player.css]
extra_javascript: [assets/site.js]
# These are reached from other pages.
not_in_nav: |
  /*/report.md
  /*/faq.md
markdown_extensions:
  - attr_list
  - toc: {toc_depth: 2}
# Rulewright comes first, since it sets up the offline plugin.
plugins: [rulewright, search, offline]
