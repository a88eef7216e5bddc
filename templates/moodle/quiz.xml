{% macro files(pictures) -%}
  {% for picture in pictures %}
<file name="{{ picture.name }}" path="/" encoding="base64">{{ picture.base64 }}</file>
  {% endfor %}
{%- endmacro %}
{% macro content(field) -%}
<text>{{ field.html }}</text>{% if field.pictures %}{{ files(field.pictures) }}{% endif %}
{%- endmacro %}
<?xml version="1.0" encoding="UTF-8"?>
<quiz>
{% for path, questions in categories %}
<question type="category">
  <category><text>{{ path }}</text></category>
</question>
{% for question in questions %}
{% set own = question.own %}
<question type="{{ question.type }}">
  <name><text>{{ question.name }}</text></name>
  <questiontext format="html">{{ content(question.text) }}</questiontext>
  <generalfeedback format="html">{{ content(question.solution) }}</generalfeedback>
  <defaultgrade>{{ question.marks | decimal }}</defaultgrade>
  {% if question.type == "multichoice" %}
  <single>{{ "true" if own["single"] else "false" }}</single>
  <shuffleanswers>{{ "true" if own["shuffle"] else "false" }}</shuffleanswers>
  <answernumbering>ABCD</answernumbering>
  {% elif question.type == "shortanswer" %}
  <usecase>{{ 1 if own["match_case"] else 0 }}</usecase>
  {% elif question.type == "essay" %}
  <responseformat>editor</responseformat>
  <responserequired>1</responserequired>
  <responsefieldlines>10</responsefieldlines>
  <attachments>0</attachments>
  <graderinfo format="html">{{ content(own["rubric"]) }}</graderinfo>
  {% elif question.type == "numerical" and own["unit"] %}
  {# The unit may be typed, and is not marked. #}
  <units><unit><multiplier>1</multiplier><unit_name>{{ own["unit"] }}</unit_name></unit></units>
  <unitgradingtype>0</unitgradingtype>
  <unitpenalty>0</unitpenalty>
  <showunits>0</showunits>
  <unitsleft>0</unitsleft>
  {% endif %}
  {% set format = "html" if question.type == "multichoice" else "plain_text" %}
  {% for (text, pictures), credit, (feedback, feedback_pictures), margin in own.get("answers", ()) %}
  <answer fraction="{{ credit | percentage }}" format="{{ format }}">
    <text>{{ text }}</text>{% if pictures %}{{ files(pictures) }}{% endif +%}
    {% if margin %}
    <tolerance>{{ margin }}</tolerance>
    {% endif %}
    <feedback format="html"><text>{{ feedback }}</text>{% if feedback_pictures %}{{ files(feedback_pictures) }}{% endif %}</feedback>
  </answer>
  {% endfor %}
  {% if question.hint.html and question.type != "essay" %}
  <hint format="html">{{ content(question.hint) }}</hint>
  {% endif %}
</question>
{% endfor %}
{% endfor %}
</quiz>
