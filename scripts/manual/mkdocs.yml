# The manual. It is a site of its own, so that a search for a game's rule finds no page of it. publish.py builds it.
INHERIT: ../../site/mkdocs.yml
site_name: Rulewright manual
docs_dir: ../../docs
site_dir: ../../build/manual
hooks: [pages.py]
plugins:
  # Words also end at a dot or a bracket, so that `pour_into` finds `Tokens.pour_into(other)`.
  - search: {separator: '[\s\-.,()=]+'}
  - offline
# These files are the games' site's, one folder up.
theme:
  logo: ../assets/logo.svg
  favicon: ../assets/logo.svg
  features: [navigation.sections, search.highlight, content.code.copy]
extra_css: [../assets/site.css, manual.css]
extra_javascript: [../assets/site.js]
markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {toc_depth: 3, permalink: true}
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
nav:
  - Overview: README.md
  - Start here:
      - concepts.md
      - tutorial.md
  - Guides:
      - modelling.md
      - questions.md
      - auditing.md
      - proposals.md
      - playtests.md
      - player.md
      - testing.md
      - lessons.md
      - table.md
      - boards.md
      - components.md
      - helping.md
      - publishing.md
      - importing.md
      - lint.md
      - reader.md
  - Reference:
      - commands.md
      - files.md
      - api.md
      - runtime.md
      - results.md
      - proofs.md
      - odds.md
      - cluster.md
  - The project:
      - benchmarks.md
      - architecture.md
      - CHANGELOG.md
