from streamlit.testing.v1 import AppTest


def page(ws):
    from workbench.dashboards import document

    document.render(ws)


def test_the_page_compares_two_versions_explains_them_and_saves_a_title(ws, files):
    document_id = files["first.docx"].document_id
    app = AppTest.from_function(page, args=(ws,), default_timeout=120)
    assert len(app.run().dataframe[0].value) == 3
    app.query_params["document"] = document_id
    assert "400,000</ins>" in app.run().get("html")[0].proto.body
    app.segmented_control[0].set_value("why").run()
    assert any("A PDF was made of it" in text.value for text in app.markdown)
    app.segmented_control[0].set_value("correct").run()
    app.text_input[1].set_value("*Supply* <b>")
    app.button("describe").click().run()
    assert (app.header[0].value, list(app.exception)) == (r"\*Supply\* \<b\>", [])
