<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{% set columns = range(1, labels | length + 4) | map("column") | list %}
{% set blanks = columns[3:] %}
<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
<dimension ref="A1:{{ columns[-1] }}{{ papers | length + 1 }}"/>
<sheetViews><sheetView tabSelected="1" workbookViewId="0">
  <pane xSplit="3" ySplit="1" topLeftCell="D2" activePane="bottomRight" state="frozen"/>
  <selection pane="bottomRight" activeCell="D2" sqref="D2"/>
</sheetView></sheetViews>
{# Whole columns are text, so that rows which the teacher adds are text too. #}
<cols>
  <col min="1" max="1" width="13" style="1" customWidth="1"/>
  <col min="2" max="2" width="28" style="1" customWidth="1"/>
  <col min="3" max="{{ columns | length }}" width="9" style="1" customWidth="1"/>
</cols>
<sheetData>
<row r="1">
{% for text in ["id", "name", "version"] + labels %}
  <c r="{{ columns[loop.index0] }}1" s="2" t="inlineStr"><is><t>{{ text }}</t></is></c>
{% endfor %}
</row>
{% for paper in papers %}
{% set row = loop.index + 1 %}
{% set own = asked[paper.version] %}
<row r="{{ row }}">
{% for text in (paper.id, paper.name, paper.version | string) %}
  <c r="{{ columns[loop.index0] }}{{ row }}" s="1"{% if text %} t="inlineStr"><is><t>{{ text | legal }}</t></is></c>{% else %}/>{% endif %}

{% endfor %}
{# Without a roster a row may be used for any version, so no cell is greyed out. #}
{% for label in labels %}
  <c r="{{ blanks[loop.index0] }}{{ row }}" s="{{ 3 if paper.id and label not in own else 1 }}"/>
{% endfor %}
</row>
{% endfor %}
</sheetData>
<ignoredErrors><ignoredError sqref="A1:{{ columns[-1] }}20000" numberStoredAsText="1" twoDigitTextYear="1"/></ignoredErrors>
</worksheet>
