# `make docs` copies this file to _proc/, beside the pages that tools/site.py makes from nbs/.
project:
  type: website
  output-dir: _site

execute:
  enabled: false

format:
  html:
    theme: [default, site.scss]
    # MathML needs no script, so equations show offline.
    html-math-method: mathml
    highlight-style: a11y
    toc: true
    toc-depth: 2
    code-overflow: scroll
    grid:
      sidebar-width: 280px
      body-width: 880px

website:
  title: blsnb
  page-navigation: true
  search: true
  sidebar:
    style: docked
    collapse-level: 2
    contents:
      - text: Home
        href: index.ipynb
      - section: Guides
        contents: guides/*.ipynb
      - section: Papers
        contents: papers/*.ipynb
      - verdicts.ipynb
      - benchmarks.ipynb
      - reference.qmd
      - citing.ipynb
      - section: Models
        contents: models/*.ipynb
      - section: How it works
        contents:
          - section: Core
            contents: core/*.ipynb
          - section: Evaluation
            contents:
              - auto: ["/evaluate/*.ipynb", "!namespace.ipynb"]
          - section: Data and tools
            contents:
              - auto:
                  - "/*.ipynb"
                  - "!/index.ipynb"
                  - "!/verdicts.ipynb"
                  - "!/benchmarks.ipynb"
                  - "!/citing.ipynb"
                  - "!/package.ipynb"
