{# How one part was solved. Keys and feedback sheets share it. #}
{% macro working(solution) %}
  {% for step in steps(solution) %}
    {% if step.grid and step.working and step.grid.column_labels | length < 5 %}
      grid(columns: (auto, 1fr), column-gutter: 1em, align: horizon, {{ (step.grid,) | show }}, {{ step.working | show }})
    {% else %}
      {{ (((step.grid,) if step.grid else ()) + step.working) | show }}
    {% endif %}
  {% endfor %}
{% endmacro %}
