<?xml version="1.0" encoding="UTF-8"?>
<quiz identifier="{{ quiz }}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">
  <title>{{ title }}</title>
  <description>{{ description }}</description>
  <shuffle_answers>{{ "true" if shuffle else "false" }}</shuffle_answers>
  <scoring_policy>keep_highest</scoring_policy>
  <quiz_type>assignment</quiz_type>
  <points_possible>{{ marks | decimal }}</points_possible>
  <allowed_attempts>1</allowed_attempts>
  {# Students see neither the quiz nor their results until the teacher allows it. #}
  <hide_results>always</hide_results>
  <show_correct_answers>false</show_correct_answers>
  <available>false</available>
</quiz>
