prove = logistica.cv_results_
glue("auc_forte", numero(prove["mean_test_score"][0], 2))
glue("auc_media", numero(prove["mean_test_score"][1], 2))
glue("auc_logistica", numero(logistica.best_score_, 2))
glue("accuratezza", percento(cross_val_score(logistica.best_estimator_, X, y, cv=turni).mean()))
for k, auc in zip((5, 45, 135), vicini.cv_results_["mean_test_score"]):
    glue(f"auc_{k}", numero(auc, 2))
glue("regioni_logistica", numero(per_regioni[0].mean(), 2))
glue("regioni_vicini", numero(per_regioni[1].mean(), 2))
assert logistica.best_index_ == 2 and vicini.best_index_ == 1
