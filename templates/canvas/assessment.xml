{% macro feedback(ident, html) -%}
<itemfeedback ident="{{ ident }}"><flow_mat><material><mattext texttype="text/html">{{ html }}</mattext></material></flow_mat></itemfeedback>
{%- endmacro %}
<?xml version="1.0" encoding="UTF-8"?>
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="{{ quiz }}" title="{{ title }}">
<section ident="root_section">
{% for group in groups %}
{% set marks = group.marks | decimal %}
{% for passage in group.passages %}
<item ident="{{ group.ident }}_text_{{ loop.index }}" title="{{ group.title }}: text {{ loop.index }}">
  <itemmetadata><qtimetadata>
    <qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>text_only_question</fieldentry></qtimetadatafield>
    <qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>0</fieldentry></qtimetadatafield>
  </qtimetadata></itemmetadata>
  <presentation><material><mattext texttype="text/html">{{ passage }}</mattext></material></presentation>
</item>
{% endfor %}
<section ident="{{ group.ident }}" title="{{ group.title }}">
<selection_ordering><selection>
  <selection_number>{{ group.picks }}</selection_number>
  <selection_extension><points_per_item>{{ marks }}</points_per_item></selection_extension>
</selection></selection_ordering>
{% for ident, title, text, solution, (type, own, _, if_wrong) in group.questions %}
{% set is_choice = type in ("multiple_choice", "multiple_answers") %}
{% set has_gaps = type in ("multiple_dropdowns", "fill_in_multiple_blanks") %}
<item ident="{{ ident }}" title="{{ title }}">
  <itemmetadata><qtimetadata>
    <qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>{{ type }}_question</fieldentry></qtimetadatafield>
    <qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>{{ marks }}</fieldentry></qtimetadatafield>
  </qtimetadata></itemmetadata>
  <presentation>
    <material><mattext texttype="text/html">{{ text }}</mattext></material>
    {% if is_choice %}
    <response_lid ident="response1" rcardinality="{{ "Single" if type == "multiple_choice" else "Multiple" }}"><render_choice>
      {% for choice in own %}
      <response_label ident="{{ choice.ident }}"><material><mattext texttype="text/html">{{ choice.text }}</mattext></material></response_label>
      {% endfor %}
    </render_choice></response_lid>
    {% elif has_gaps %}
    {% for name, choices in own %}
    <response_lid ident="response_{{ name }}">
      <material><mattext>{{ name }}</mattext></material>
      <render_choice>
        {% for choice in choices %}
        <response_label ident="{{ choice.ident }}"><material><mattext texttype="text/plain">{{ choice.text }}</mattext></material></response_label>
        {% endfor %}
      </render_choice>
    </response_lid>
    {% endfor %}
    {% else %}
    <response_str ident="response1" rcardinality="Single">
      <render_fib{% if type == "numerical" %} fibtype="Decimal"{% endif %}><response_label ident="answer1" rshuffle="No"/></render_fib>
    </response_str>
    {% endif %}
  </presentation>
  <resprocessing>
    <outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
    {% if solution %}
    <respcondition continue="Yes">
      <conditionvar><other/></conditionvar>
      <displayfeedback feedbacktype="Response" linkrefid="general_fb"/>
    </respcondition>
    {% endif %}
    {% if is_choice %}
    {% for choice in own if choice.feedback %}
    <respcondition continue="Yes">
      <conditionvar><varequal respident="response1">{{ choice.ident }}</varequal></conditionvar>
      <displayfeedback feedbacktype="Response" linkrefid="{{ choice.ident }}_fb"/>
    </respcondition>
    {% endfor %}
    {% endif %}
    {% if type == "numerical" %}
    {% for centre, low, high in own %}
    <respcondition continue="No">
      <conditionvar><or>
        <varequal respident="response1">{{ centre }}</varequal>
        <and><vargte respident="response1">{{ low }}</vargte><varlte respident="response1">{{ high }}</varlte></and>
      </or></conditionvar>
      <setvar action="Set" varname="SCORE">100</setvar>
    </respcondition>
    {% endfor %}
    {% elif has_gaps %}
    {% for name, choices in own %}
    {# Canvas accepts every spelling of a typed gap, and names only the first here. #}
    <respcondition continue="Yes">
      <conditionvar><varequal respident="response_{{ name }}">{{ (choices | selectattr("right") | first).ident }}</varequal></conditionvar>
      <setvar action="Add" varname="SCORE">{{ "%.2f" % (100 / own | length) }}</setvar>
    </respcondition>
    {% endfor %}
    {% elif type == "essay" %}
    <respcondition continue="No"><conditionvar><other/></conditionvar></respcondition>
    {% else %}
    <respcondition continue="No">
      <conditionvar>
        {% if type == "short_answer" %}
        {% for word in own %}
        <varequal respident="response1">{{ word }}</varequal>
        {% endfor %}
        {% elif type == "multiple_choice" %}
        {% for choice in own if choice.right %}
        <varequal respident="response1">{{ choice.ident }}</varequal>
        {% endfor %}
        {% else %}
        <and>
          {% for choice in own %}
          {% if choice.right %}
          <varequal respident="response1">{{ choice.ident }}</varequal>
          {% else %}
          <not><varequal respident="response1">{{ choice.ident }}</varequal></not>
          {% endif %}
          {% endfor %}
        </and>
        {% endif %}
      </conditionvar>
      <setvar action="Set" varname="SCORE">100</setvar>
    </respcondition>
    {% endif %}
    {% if if_wrong %}
    <respcondition continue="Yes">
      <conditionvar><other/></conditionvar>
      <displayfeedback feedbacktype="Response" linkrefid="general_incorrect_fb"/>
    </respcondition>
    {% endif %}
  </resprocessing>
  {% if solution %}
  {{ feedback("general_fb", solution) }}
  {% endif %}
  {% if if_wrong %}
  {{ feedback("general_incorrect_fb", if_wrong) }}
  {% endif %}
  {% if is_choice %}
  {% for choice in own if choice.feedback %}
  {{ feedback(choice.ident ~ "_fb", choice.feedback) }}
  {% endfor %}
  {% endif %}
</item>
{% endfor %}
</section>
{% endfor %}
</section>
</assessment>
</questestinterop>
