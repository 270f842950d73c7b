(tranquilli, allarmi), (sfuggiti, trovati) = pd.crosstab(test["calo"], test["previsto"]).to_numpy()
for nome, quanti in dict(tranquilli=tranquilli, allarmi=allarmi, sfuggiti=sfuggiti, trovati=trovati).items():
    glue(nome, numero(quanti))
giuste = (trovati + tranquilli) / len(test)
glue("giuste", percento(giuste))
glue("margine", numero(196 * np.sqrt(giuste * (1 - giuste) / len(test))))
glue("auc_test", numero(roc_auc_score(test["calo"], p), 2))
glue("sensibilita", percento(trovati / (trovati + sfuggiti)))
glue("precisione", percento(trovati / (trovati + allarmi)))
glue("sempre_no_test", percento(np.mean(test["calo"] == 0)))
glue("geografia_test", percento(np.mean(test["calo"] == test["parte"].isin(["Sud", "Isole"]))))
peggiori = test.query("calo == 1").nsmallest(5, "p").set_index("nome")
assert (peggiori["provincia"] == 15).all()
bollate = peggiori.loc["Bollate"]
glue("bollate", percento(1 - bollate["ab2011"] / bollate["ab2001"]))
forti = test[test["ab2011"] < 0.9 * test["ab2001"]]
glue("forti_trovati", percento(forti["previsto"].mean()))
