title: The median, quartiles and plots
after: [mean-and-spread]
variables:
  x: sorted(sample(integers(10, 40), 8)) + [randint(90, 99)]
  iqr: x[6] - x[2]
  calls: [3, 5, 7, 8, 9, 12, 15, 17, 21, 24, 28, 33, 36, 38, 39]
  y: sample(integers(11, 49), 9)
  s: sorted(y)
require: ['iqr >= 10', 'x[0] >= x[2] - 1.5 * iqr', 'mean(x) > x[4] + 3', 'y[4] != s[4]']
steps:
  - heading: Put them in order
    text: |
      Nine pizzas arrive after these numbers of minutes, put in order:

      {{ x }}

      One very late pizza pulls the mean up to about {{ round(mean(x)) }}. The **median** resists that. It is the middle value, here the 5th: **{{ x[4] }}**. With an even number of values, go halfway between the middle two.

      The **quartiles** cut off about a quarter at each end. Of nine values we take the 3rd as the *lower* quartile, **{{ x[2] }}**, and the 7th as the *upper*, **{{ x[6] }}**. Books differ a little on this, so follow the rule that a question gives.

      The gap between them is the **interquartile range**, or IQR: {{ x[6] }} − {{ x[2] }} = **{{ iqr }}**. The plain *range* is the largest value minus the smallest: {{ x[8] - x[0] }}.

  - heading: Values that stand apart
    text: |
      An **outlier** is a value far from the rest. The usual rule is "more than 1.5 IQRs above the upper quartile, or below the lower".

      Here the upper limit is {{ x[6] }} + 1.5 × {{ iqr }} = {{ x[6] + 1.5 * iqr }}. So {{ x[8] }} is an outlier.

      A **box plot** draws all this. Its box runs from quartile to quartile, with a line at the median. Its *whiskers* reach out to the last values that are not outliers. Each outlier is a separate point.

      ```
      whisker   box   whisker  outlier
         |----[==|===]----|       o
               median
      ```

  - heading: The box plot
    text: |
      This is the box plot of {{ x }}.

      {{ boxplot(x, axis="Minutes") }}

      About a quarter of the values lie below the box, and a quarter above it. Each part of the box holds a quarter too, however long it is.

  - heading: Counting in bars
    text: |
      A **histogram** is a chart whose bars count the values in ranges such as "10 to under 20". A bar's height is that count, or *frequency*. These are the lengths of 15 phone calls.

      {{ histogram(calls, width=10, start=0, axes=["Minutes", "Frequency"]) }}

      The median is the 8th of the 15. The first bar holds 5 calls and the second holds 3 more, so it lies in the **second** bar.

  - slip: |
      Some people take the middle of the list as it is written. Put the values **in order** first, and count from the **smallest**.

      In a histogram, the median need not be in the middle bar, or the tallest. Add up the heights from the left until you pass half of the total.

  - heading: Your turn
    text: |
      Nine runners are aged {{ y }}.

      Take the quartiles to be the 3rd and the 7th values in order.
    parts:
      - text: What is the median?
        answer: s[4]
        slips:
          - {name: not-sorted, value: 'y[4]', say: That is the middle of the list as it is written.}
        hint: Put them in order, and take the 5th.
        solution: In order, they are {{ s }}.
      - text: What is the upper quartile?
        answer: s[6]
        slips:
          - {name: other-quartile, value: 's[2]', say: That is the lower quartile. The upper one is the 7th.}
        hint: In order, they are {{ s }}.
        solution: It is the 7th of {{ s }}.
      - text: What is the interquartile range?
        answer: s[6] - s[2]
        slips:
          - {name: range-for-iqr, value: 's[8] - s[0]', say: That is the range of all the values.}
        hint: Take the 3rd value in order away from the 7th.
        solution: '{{ s[6] }} − {{ s[2] }} = {{ answer }}'

  - question: quartiles-and-an-outlier
terms:
  median: The middle value, once the values are in order.
  quartile: A value that cuts off about the lowest or the highest quarter.
  interquartile range: The upper quartile minus the lower. Also written IQR.
  outlier: A value far from the rest.
  box plot: A picture of the median, the quartiles and the values beyond them.
  histogram: A chart whose bars count the values in each range.
