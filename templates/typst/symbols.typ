// Each bubble's symbol in turn, for the record of the exam. This is never printed.
{% include "bubble.typ" %}

#set page(width: 4mm, height: auto, margin: 0mm)
#stack(
{% for symbol in symbols %}
  bubble-symbol({{ symbol }}),
{% endfor %}
)
