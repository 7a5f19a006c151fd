# Recusas por falhas e botões vencidos, em texto simples.

fault-failed = Algo deu errado do nosso lado, e nada mudou. Tente de novo; se continuar, avise quem hospeda o bot.
fault-undrawn = Está feito e salvo, mas não foi possível montar o cartão. /status mostra como as coisas estão.
fault-too-fast = São comandos demais de uma vez. Nada mudou: espere alguns segundos e tente de novo.
fault-restarting = O Sawbones está reiniciando, e nada mudou. Tente de novo daqui a pouco.
fault-no-server = O Sawbones guarda as campanhas por servidor. Use-o no canal de um servidor.
fault-not-a-member = O Sawbones não é membro deste servidor. [Convide-o]({ $link }) para jogar.
fault-outcome-unknown = O banco de dados caiu ao salvar, então isso pode ter valido ou não. Confira /history antes.
fault-unavailable = Nada mudou, porque { $reason }. Tente de novo em breve; se continuar, avise quem hospeda o bot.
fault-newer-button = Esse botão é de um Sawbones mais novo que este. Use o comando.
fault-old-button = As coisas mudaram desde que esse botão foi publicado, então nada foi feito. /status mostra o que dá para fazer agora.
fault-form-too-late = O Sawbones demorou demais para abrir o formulário. Aperte o botão de novo.
fault-nothing-awaits = Nenhum ferimento de { $name } aguarda mais você.
fault-nothing-to-treat = Nenhum ferimento de { $name } pode receber primeiros socorros agora. /status mostra como eles estão.
fault-not-in-history = Essa ação não está mais no histórico da campanha.
fault-sealed = Só um mestre pode abrir isso. /campaign show traz as configurações, e /status, cada personagem.
fault-one-owner = Um ferimento pertence a um só personagem.
