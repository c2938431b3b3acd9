term: Normalised discounted cumulative gain
aliases: [NDCG, nDCG, normalized discounted cumulative gain]
tags: [ranking]
definition: >-
  Normalised discounted cumulative gain scores a ranking of graded results. It adds up the grades,
  counting each for less the lower it stands, and divides by the total of the best possible ranking.
note: |
  The discount is logarithmic, and the result runs from 0 to 1. [sklearn-ranking] The first result
  counts in full, the third for one half and the seventh for one third. Unlike precision at k, it
  can tell a perfect result from one that is merely useful. The measure goes back to Järvelin and
  Kekäläinen. [jarvelin-2002]

  A result's gain is the number of points that its grade earns. To use the calculator, list the gain
  of each result in the order shown, and beside it the gains of the best items that exist, from the
  highest down.
limitations:
  - >-
    Some use the grade itself as the gain, and others raise 2 to the power of the grade and subtract
    1, so say which you used.
  - The discount is a convention, and need not match how people read results.
related: [precision-at-k, mean-reciprocal-rank, average-precision]
implementations:
  scikit-learn: sklearn.metrics.dcg_score([shown_gain], [range(len(shown_gain), 0, -1)]) / sklearn.metrics.dcg_score([ideal_gain], [range(len(ideal_gain), 0, -1)])
formula:
  symbol: NDCG
  expression: shown / ideal
  columns:
    shown_gain: {description: Gain of the result in this place, label: g, range: [0, null]}
    ideal_gain: {description: Gain in this place in the best possible ranking, label: h, range: [0, null]}
  where:
    shown: sum_rows(shown_gain / log2(position + 1))
    ideal: sum_rows(ideal_gain / log2(position + 1))
  when_zero:
    ideal: no item has any gain
  undefined_when:
    shown > ideal: the ranking that was given as the best is worse than the one shown
  range: [0, 1]
examples:
  - title: The best result comes third
    text: |
      | Place | shown_gain | ideal_gain |
      | --- | --: | --: |
      | First | 1 | 3 |
      | Second | 0 | 1 |
      | Third | 3 | 0 |

      The ranking earns `shown = 1 + 3/2 = 2.5` of a possible `ideal ≈ 3.6309`, so `NDCG ≈ 0.689`.
updated: 2027-01-02
