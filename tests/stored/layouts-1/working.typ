{# How one part was solved. Keys and feedback sheets share it. #}
{% macro working(solution) %}
  {% for step in steps(solution) %}
    {{ step.grid | matrix(step.working) if step.grid else step.working | show }}
  {% endfor %}
{% endmacro %}
