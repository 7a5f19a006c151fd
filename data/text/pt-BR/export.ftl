# Dados salvos que não podem ser lidos, e arquivos de exportação.

export-campaign-damaged = Os dados salvos desta campanha estão danificados. Um mestre pode carregar uma exportação com /campaign restore ou recomeçar com /campaign delete, e quem hospeda o bot pode restaurar uma cópia de segurança. As outras campanhas não foram afetadas.
export-saved-by-newer = Isso foi salvo por um Sawbones mais novo, então nada foi feito. Quem hospeda este bot precisa atualizá-lo antes.

export-too-large = Esta campanha é grande demais para exportar: mesmo compactada, passa dos 10 MiB que o Discord aceita. Remova personagens que não são mais necessários, ou peça uma cópia de segurança a quem hospeda o bot.

export-wrong-file = Isso não é uma exportação do Sawbones. Envie um arquivo de /export; para fichas, use /character import.
export-newer = Essa exportação vem de um Sawbones mais novo. Quem hospeda este bot precisa atualizá-lo antes.
export-damaged = Essa exportação está danificada ou foi editada. Envie o arquivo tal como /export o entregou.
export-summary-edited = O resumo dessa exportação foi editado, e a restauração não aceita alterações feitas ali. Envie o arquivo como /export o entregou, ou com "summary": null, e faça as alterações depois, com /adjust ou /character edit.
export-rounded = Essa exportação foi salva de novo por um programa que arredonda números longos, como fazem o jq e o JavaScript, e seus IDs do Discord já não dizem de quem são os personagens. Envie o arquivo tal como /export o entregou.
export-summary-differs = O resumo do arquivo diverge em { $place }. Isso não foi restaurado: a restauração lê só a campanha do arquivo.
export-history-skipped =
    { $count ->
        [one] Uma ação do histórico do arquivo está danificada, e ficou de fora.
       *[other] { $count } ações do histórico do arquivo estão danificadas, e ficaram de fora.
    }
