def test_a_drill_asks_again_names_the_slip_and_gives_a_score(run, write):
    variables = {"m": "matrix(tp=40, fp=20, fn=10, tn=130)"}
    path = write("q.yaml", {"variables": variables, "text": "Q", "answer": "m.sensitivity"})
    said = run("drill", path, input="about half\n0.667\n")
    for expected in ("cannot be read", "other way round", "40/(40 + 10)", "0 out of 1"):
        assert expected in said
