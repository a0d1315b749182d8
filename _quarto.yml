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
        contents:
          - guides/csv.ipynb
          - "guides/bad*"
          - guides/images.ipynb
          - guides/arff.ipynb
          - guides/stream.ipynb
          - guides/large.ipynb
          - saving.ipynb
          - "guides/*"
      - section: Papers
        contents: [papers/gc_bls.ipynb, "papers/*"]
      - verdicts.ipynb
      - benchmarks.ipynb
      - limits.ipynb
      - reference.qmd
      - citing.ipynb
      - section: Models
        contents:
          - models/elm.ipynb
          - models/bls.ipynb
          - models/growth.ipynb
          - models/defaults.ipynb
          - models/kernel_elm.ipynb
          - section: Outliers
            contents: ["models/robust*", "models/reweight*", models/screening.ipynb]
          - section: Images
            contents: ["models/*_lrf.ipynb"]
          - section: Several labels
            contents: [models/multilabel.ipynb, "models/ml_*", "models/*label*"]
          - section: Autoencoders and relatives
            contents: [models/autoencoders.ipynb, "models/*"]
      - section: How it works
        contents:
          - section: Core
            contents: ["core/*"]
          - section: Evaluation
            contents: [evaluate/comparison.ipynb, "evaluate/*"]
          - section: Data and tools
            contents: [datasets.ipynb, "*"]
      - section: Checks
        contents: ["checks/*", "**/*"]
