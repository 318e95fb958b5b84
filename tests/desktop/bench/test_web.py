from clown_handheld.bench import web


def test_a_pc_without_a_browser_gets_a_remark_and_no_failure(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert web.figures() == []
    assert "needs Chromium" in capsys.readouterr().err
