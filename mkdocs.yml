site_name: The MCC Reference
site_description: How classifiers are judged, with every worked number recomputed.
# The publishing workflow sets these. `repo_url` stays unset: with it, the theme calls GitHub's API.
site_url: !ENV [SITE_URL, ""]
edit_uri: !ENV [EDIT_URL, ""]
docs_dir: content
copyright: >-
  The build recomputes every marked number. The prose is model-written, and the build cannot check it.
exclude_docs: |
  guides/figures/

theme:
  name: material
  font: false
  icon:
    logo: material/grid-large
  features: [navigation.sections, content.code.copy, content.action.edit]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: indigo
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: indigo
      toggle: {icon: material/weather-sunny, name: Switch to light mode}

extra_css: [styles/site.css]

plugins:
  - verified-glossary:
      bibliography: bibliography
      require: [limitations, citations]
      contributing: contributing.md
      calculator_examples: guides/mcc.md
      python: {source: !ENV [SOURCE_URL, ""], bundled: true}
      fields:
        ml:
          title: Machine learning
        diagnostic:
          title: Diagnostic test
          leading: [sensitivity, specificity, PPV, NPV, LR+, LR−, DOR, Youden's index]
          per_class: [sensitivity, specificity, PPV, NPV, LR+, LR−]
          reported: [sensitivity, specificity]
          names:
            - sensitivity
            - positive predictive value
            - PPV
            - negative predictive value
            - NPV
            - positive likelihood ratio
            - LR+
            - negative likelihood ratio
            - LR−
            - Youden's index
        raters:
          title: Agreement between raters
          headline: kappa
          leading: [observed agreement, chance agreement, AC1, PABAK, scotts_pi, MCC]
          leading_multiclass: [observed agreement, chance agreement, weighted_kappa, AC1, PABAK, MCC]
          per_class: [kappa, observed agreement, chance agreement]
          names: [observed agreement]
        map:
          title: Map accuracy
          headline: overall accuracy
          leading: [producer's accuracy, user's accuracy, omission error, commission error, kappa, MCC]
          leading_multiclass: [kappa, macro_recall, macro_precision, MCC]
          per_class: [producer's accuracy, user's accuracy, omission error, commission error]
          names:
            - overall accuracy
            - producer's accuracy
            - user's accuracy
            - omission error
            - commission error

hooks:
  - hooks/mcc_gate.py
  - hooks/witness_gate.py

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

markdown_extensions:
  - admonition
  - attr_list
  - footnotes
  - md_in_html
  - pymdownx.details
  - pymdownx.highlight: {extend_pygments_lang: [{name: spreadsheet, lang: text}]}
  - pymdownx.superfences
  - pymdownx.snippets: {base_path: !relative $docs_dir, check_paths: true}
  - pymdownx.tabbed: {alternate_style: true}
  - toc: {permalink: true}

nav:
  - Home: index.md
  - Calculators:
      - Two classes: calculators/binary.md
      - Many classes: calculators/multiclass.md
      - From a predictions file: calculators/predictions.md
  - Reference:
      - terms/index.md
      - verification/comparison.md
      - verification.md
  - Guides:
      - Overview: guides/index.md
      - guides/mcc.md
      - guides/which-metric.md
      - guides/imbalanced-data.md
      - guides/undefined.md
      - guides/prevalence.md
      - guides/many-classes.md
      - guides/uncertainty.md
      - guides/misunderstandings.md
      - guides/reporting.md
      - guides/python.md
      - guides/libraries.md
  - Questions:
      - Overview: questions/index.md
      - questions/good-mcc.md
      - questions/mcc-vs-f1.md
      - questions/mcc-vs-roc-auc.md
      - questions/mcc-vs-kappa.md
      - questions/p-value.md
      - questions/how-many-cases.md
      - questions/threshold.md
      - questions/loss.md
      - questions/multilabel.md
      - questions/r.md
      - questions/excel.md
      - questions/sql.md
      - questions/pytorch.md
      - questions/keras.md
      - questions/xgboost.md
  - Contribute: contributing.md
