# The project's own site: the shipped games, with the manual beside them.
INHERIT: site/mkdocs.yml
docs_dir: site/static
# MkDocs erases its output folder, which is site/ unless told.
site_dir: build/site
hooks: [scripts/manual/publish.py]
watch: [docs, README.md, CHANGELOG.md]
