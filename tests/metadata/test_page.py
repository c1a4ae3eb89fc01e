from streamlit.testing.v1 import AppTest


def page(ws):
    from workbench.dashboards import ontology

    ontology.render(ws)


def press(app, label):
    next(button for button in app.button if button.label == label).click().run()


def test_an_admin_adds_a_type_and_mends_a_broken_file(ws):
    app = AppTest.from_function(page, args=(ws,), default_timeout=120).run()
    app.text_input[0].set_value("Charter party, charterparty")
    press(app, "Add")
    assert ws.ontology.current().doc_types["charter_party"].en == ("Charter party", "charterparty")

    (ws.store.folder / "ontology.yaml").write_text("doc_types: [", encoding="utf-8")
    assert "not valid YAML" in app.run().error[0].value
    app.text_area[-1].set_value("")
    press(app, "Check and save")
    assert not app.error and not app.exception
