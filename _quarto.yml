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
    # tools/site.py expands each pattern to the pages that no earlier line has listed.
    contents:
      - text: Home
        href: index.ipynb
      - section: Guides
        contents: ["guides/*"]
      - section: Papers
        contents: ["papers/*"]
      - verdicts.ipynb
      - benchmarks.ipynb
      - reference.qmd
      - citing.ipynb
      - section: Models
        contents: [models/bls.ipynb, models/elm.ipynb, models/kernel_elm.ipynb, "models/*"]
      - section: How it works
        contents:
          - section: Core
            contents: ["core/*"]
          - section: Evaluation
            contents: [evaluate/comparison.ipynb, "evaluate/*"]
          - section: Checks
            contents: ["checks/*"]
          - section: Data and tools
            contents: [datasets.ipynb, "**/*"]
