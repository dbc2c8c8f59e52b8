INHERIT: site/mkdocs.yml
docs_dir: site/static
# MkDocs erases its output folder, which is site/ unless told.
site_dir: build/site
