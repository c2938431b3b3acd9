term: Spiegelhalter's z
aliases: [Spiegelhalter's z test, Spiegelhalter's test, Spiegelhalter test]
tags: [scores and thresholds]
definition: >-
  Spiegelhalter's z tests whether predicted probabilities are calibrated. It is the number of standard
  errors by which the Brier score differs from the score to be expected if every probability were true.
note: |
  Even true probabilities do not earn a Brier score of 0. A case with probability *p* has an expected
  squared error of *p*(1 − *p*), and the variance of that error is known too. The statistic compares
  the squared errors that occurred with those expectations. For a calibrated model and a large sample
  it follows the standard normal distribution, so a value beyond about 2 in either direction is
  evidence of miscalibration at the 5% level.

  A positive value means that the errors were larger than the model promised, as when it is
  overconfident. A negative value means that they were smaller, as when it is too cautious.

  The test comes from a paper by Spiegelhalter of 1986. [spiegelhalter-1986] The function `val.prob`
  in the R package rms reports it with a two-sided p-value. [rms-val-prob]
advantages:
  - It needs no bins, so the result does not depend on how the cases are grouped.
limitations:
  - >-
    It measures evidence and not size. A small sample hides a large fault, and a very large sample
    exposes a harmless one.
  - >-
    Faults can cancel. Risks that are all too high lower the statistic where they are under one half,
    and raise it where they are over.
  - Predictions of exactly one half add nothing to it, whatever happens.
related: [brier-score, probability-calibration, calibration-slope, observed-to-expected-ratio, expected-calibration-error]
formula:
  symbol: Spiegelhalter_z
  label: z
  expression: sum_rows((actual - score) * (1 - 2*score)) / sqrt(error_variance)
  columns:
    actual: {description: "Actual class, 1 for positive and 0 for negative", label: y, range: [0, 1], integer: true}
    score: {description: Predicted probability of the positive class, label: p, range: [0, 1]}
  where:
    error_variance: sum_rows((1 - 2*score)**2 * score * (1 - score))
  when_zero:
    error_variance: every probability is 0, one half or 1
  same_as:
    - N * (Brier - mean_rows(score*(1 - score))) / sqrt(sum_rows(score*(1 - score)**4 + (1 - score)*score**4 - (score*(1 - score))**2))
  interval: none
  why_no_interval: it is a test statistic, and not an estimate
examples:
  - title: Two surprises in eight confident forecasts
    text: |
      | actual | score |
      |--:|--:|
      | 1 | 0.9 |
      | 1 | 0.9 |
      | 0 | 0.9 |
      | 1 | 0.1 |
      | 0 | 0.1 |
      | 0 | 0.1 |
      | 0 | 0.1 |
      | 0 | 0.1 |

      True probabilities like these would score `mean_rows(score * (1 - score)) = 0.09` on average,
      and these have `Brier = 0.21`. That gives `Spiegelhalter_z ≈ 1.41`, which is well within what
      luck can do. Eight cases show the arithmetic, but are too few for the normal approximation.
updated: 2027-01-02
